"""Tools that test and measure Hangjack: failure tests, load tests and bot simulations."""
