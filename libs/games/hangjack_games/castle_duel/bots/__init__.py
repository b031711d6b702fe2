"""The computer players of Castle Duel."""
