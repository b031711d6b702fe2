"""Every request type and route in the catalogue gets plausible, mangled and garbled input, from each role.

FUZZ_SEED and FUZZ_CASES (the most of each kind, for each contract) make a longer or different run.
"""

import os
import random
import re
from collections import Counter
from itertools import islice, product
from time import monotonic

from hangjack_events.catalogue import ENDPOINTS, REQUESTS
from hangjack_events.raw import RawEndpoint
from hangjack_events.requests.admin import ADMIN_PREFIX
from scripts.references.openapi import OWN_ROUTES
from tests.stack.fuzzing.inputs import AWKWARD, garbled, mangled, plausible
from tests.stack.fuzzing.senders import fits

SEED, CASES = int(os.environ.get("FUZZ_SEED", "0")), int(os.environ.get("FUZZ_CASES", "10"))
BASES = 3
#: `unavailable` is a request that nothing answered, and `unsupported` one with no handler.
FAILURES = ("internal", "unavailable", "unsupported", "match_abandoned", "status 5")
#: The gateway answers these itself, so they have no contract. `{}` is where the input goes.
GATEWAY_PATHS = (
    *("/{}", "/assets/{}", "/api/v1/{}"),
    *(re.sub(r"\{\w+}", "{}", path) if "{" in path else path + "?{}" for path in OWN_ROUTES),
)
RAW_QUERY = ("code", "state", "room", "order", "token", "tournament")


class Fuzzer:
    def __init__(self, world, changes, sockets, routes):
        """`sockets` and `routes` have a sender for each role, first the one whose input reaches furthest."""
        self._world, self._changes, self._sockets, self._routes = world, changes, sockets, routes
        self.outcomes, self.accepted, self.seconds = Counter(), Counter(), Counter()
        self.problems = {}

    async def run(self):
        has_changed = True
        for name, contract in (ENDPOINTS | REQUESTS).items():
            began = monotonic()
            if has_changed:
                await self._world.mend()
            has_changed = await self._try(name, contract)
            self.seconds[name] = round(monotonic() - began, 1)

        texts = [value for value in AWKWARD if isinstance(value, str)]
        for path, tail in product(GATEWAY_PATHS, texts):
            # Not any 5xx: a page is 503 where the browser client has not been built.
            if await self._routes["player"].status_of(path, tail) == 500:
                self.problems.setdefault(f"{path}: status 500", ascii(tail)[:300])

    async def _try(self, name, contract):
        """Returns whether anything was written."""
        chance = random.Random(f"{SEED} {name}")
        bases, names = await self._bases(name, contract, chance)
        first, *others = self._senders(name)

        # Most are turned away by the gateway, which would otherwise leave few to reach the service.
        stopped = _sample(
            fields for fields in mangled(bases[:1], names, chance) if not fits(contract, fields)
        )
        passed_on = _sample(fields for fields in mangled(bases, names, chance) if fits(contract, fields))
        written = await self._check_together(
            name, first, [*garbled({"type": name, **bases[0]}, chance), *stopped]
        )
        roles = [first] if name.startswith(ADMIN_PREFIX) else [first, *others]
        # The first role and the plausible ones go last, since they may use up what the others aim at.
        cases = [
            *reversed(list(islice(product(roles, passed_on), CASES))),
            *zip(others, bases * len(others), strict=False),
            *product([first], bases),
        ]
        return any([written, *[await self.check(name, role, fields) for role, fields in cases]])

    async def _bases(self, name, contract, chance):
        """Plausible inputs, and the names of all the fields that one could have."""
        known = self._world.known_to(name)
        if issubclass(contract, RawEndpoint):
            query = {key: chance.choice(known.get(key, ["plain"])) for key in RAW_QUERY}
            return [{"query": query, "header": "plain", "body": {"type": "plain", "code": "1"}}], []
        schema = contract.model_json_schema()
        for own in ("type", "id"):
            schema["properties"].pop(own, None)
        bases = await self._world.examples(name) or [plausible(schema, known, chance) for _ in range(BASES)]
        return bases, schema["properties"]

    async def _check_together(self, name, role, inputs):
        """One look at the tables serves for all, unless it shows something."""
        contract, sender = await self._prepared(name, role)
        outcomes = []
        for fields in inputs:
            await sender.prepare(contract)
            outcomes.append(await sender.send(contract, fields))
        if await self._changes.take() or any(outcome.startswith(FAILURES) for outcome in outcomes):
            for fields in inputs:
                await self.check(name, role, fields)
            return True
        self.outcomes.update(outcomes)
        return False

    async def check(self, name, role, fields):
        """Returns whether anything was written."""
        outcome, written = await self._send(name, role, fields)
        self.outcomes[outcome] += 1
        self.accepted["route" if name in ENDPOINTS else "request", role] += outcome == "ok"
        is_trespass = outcome == "ok" and name.startswith(ADMIN_PREFIX) and role != "admin"
        if is_trespass or outcome.startswith(FAILURES):
            self.problems.setdefault(f"{name} as {role}: {outcome}", ascii(fields)[:300])
        elif outcome != "ok" and written:
            # Clocks and computer players write too, so the refusal must do it again, and when all is still.
            for must_be_still in (False, True, True):
                if must_be_still:
                    await self._changes.wait_for_quiet()
                outcome, again = await self._send(name, role, fields)
                if outcome == "ok" or not (written := written & again):
                    return True
            self.problems.setdefault(
                f"{name} as {role}: {outcome} wrote {sorted(written)}", ascii(fields)[:300]
            )
        return bool(written)

    def _senders(self, name):
        return self._routes if name in ENDPOINTS else self._sockets

    async def _prepared(self, name, role):
        contract, sender = ENDPOINTS.get(name) or REQUESTS[name], self._senders(name)[role]
        if await sender.prepare(contract):
            await self._changes.take()
        return contract, sender

    async def _send(self, name, role, fields):
        contract, sender = await self._prepared(name, role)
        return await sender.send(contract, fields), await self._changes.take()


def _sample(inputs):
    distinct = {}
    for fields in inputs:
        distinct[repr(fields)] = fields
        if len(distinct) == CASES:
            break
    return list(distinct.values())
