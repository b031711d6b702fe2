from hangjack_engine.receipts import Receipts


def test_a_receipt_is_found_by_its_user_and_id_together():
    receipts = Receipts()
    kept = {(f"user{n % 4}", f"id{n // 4}"): (n if n % 3 else None, n + 7, n**2) for n in range(2000)}
    kept["user0", "first"] = (0, 3, 2**32 - 1)
    for key, receipt in kept.items():
        receipts[key] = receipt
    assert {key: receipts.get(key) for key in kept} == kept
    assert len(receipts) == len(kept)
    assert ("user0", "first") in receipts
    assert ("user1", "first") not in receipts
