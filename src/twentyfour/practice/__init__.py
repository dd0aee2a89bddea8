"""Playing alone: practice, the daily set, progress and worksheets. No I/O, no clock."""
