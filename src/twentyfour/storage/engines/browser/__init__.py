"""SQLite in a browser: a file in memory, with each change copied to IndexedDB."""
