"""Which rooms are this worker's, and bringing calls and time to them."""
