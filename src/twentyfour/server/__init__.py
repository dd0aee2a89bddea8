"""The aiohttp front end: routes, sockets, messages and limits."""
