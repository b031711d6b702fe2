"""Requests, their answers and the frames that go with them, a module per topic."""
