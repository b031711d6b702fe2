async def say(socket, room, text, channel="table", **fields):
    return (await socket.ok("chat.send", room=room, channel=channel, text=text, **fields))["line"]


async def history(socket, room):
    return [line["text"] for line in (await socket.ok("chat.history", room=room))["lines"]]
