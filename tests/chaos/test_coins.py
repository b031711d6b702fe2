STRANDED = (
    "INSERT INTO wallet.holds (id, room, title, stake, users)"
    " SELECT 'extra', room, '', 0, '{}' FROM match.rooms WHERE status = 'over' LIMIT 1"
)


async def test_a_wrong_balance_or_a_stranded_stake_fails_the_audit(audit_after):
    assert await audit_after("coins") == []
    assert "has a balance of 7" in (await audit_after("coins", "UPDATE wallet.wallets SET balance = 7"))[0]
    assert await audit_after("coins", STRANDED) == ["hold extra is stranded: its match is over"]
