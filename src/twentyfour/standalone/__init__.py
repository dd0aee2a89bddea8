"""The front end of the static site: the application in a Web Worker, behind the same page."""
