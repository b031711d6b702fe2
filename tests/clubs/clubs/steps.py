from tests.players.steps import Api


async def registered(http, stack, connect):
    """A registered player's socket, with their `account`."""
    account = await Api(http, stack).register()
    socket = await connect(stack, like=account)
    socket.account = account
    return socket


async def make_club(organiser, *members, name="Sunshine", **fields):
    """Returns the club's id and its invitation."""
    made = await organiser.ok("club.create", name=name, **fields)
    for member in members:
        await member.ok("club.join", invitation=made["invitation"])
    return made["club"], made["invitation"]


async def roles(member, club):
    return {one["user"]: one["role"] for one in (await member.ok("club.roster", club=club))["members"]}
