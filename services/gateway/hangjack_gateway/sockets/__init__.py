"""The WebSocket: requests on their way to services, and frames on their way to clients."""
