"""The page and the HTTP API. Each tab of the page is one module in `tabs`."""
