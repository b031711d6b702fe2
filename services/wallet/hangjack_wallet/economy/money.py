"""Prices, as exact decimals of a currency's main unit."""

from decimal import Decimal
from typing import NamedTuple

# These currencies of ISO 4217 do not have two decimals.
_DECIMALS = {
    **dict.fromkeys("BIF CLP DJF GNF ISK JPY KMF KRW MGA PYG RWF UGX VND VUV XAF XOF XPF".split(), 0),  # noqa: SIM905
    **dict.fromkeys(("BHD", "JOD", "KWD", "OMR", "TND"), 3),
}


def decimals_of(currency: str) -> int:
    return _DECIMALS.get(currency, 2)


class Money(NamedTuple):
    amount: Decimal
    #: The code is in capitals.
    currency: str

    @property
    def is_whole(self) -> bool:
        return self.amount == self.amount.to_integral_value()

    @property
    def figure(self) -> str:
        return f"{self.amount:.{decimals_of(self.currency)}f}"

    def __str__(self) -> str:
        return f"{self.amount} {self.currency}"
