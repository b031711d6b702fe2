"""The economy file, which sets rewards, lounges, tournaments, items, packs and ads."""
