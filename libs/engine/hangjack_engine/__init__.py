"""What a room's log means, for any game: folding, rulings, receipts, snapshots, playback and verification."""
