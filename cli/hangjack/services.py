"""The services. `hangjack serve NAME` runs `hangjack_NAME.main.main()`."""

SERVICES = ("gateway", "match", "lobby", "players", "chat", "wallet")
