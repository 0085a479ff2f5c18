"""delaying_proxy.py ADDRESS stands between clients and that server, on loopback, and prints its own
address. A round trip through it takes 150 ms, give or take 30 each way."""

import asyncio
import random
import sys
from contextlib import suppress
from urllib.parse import urlsplit

DELAY, JITTER = 0.075, 0.030
server = urlsplit(sys.argv[1])
chance = random.Random(1)


async def carry(reader, writer):
    """As over TCP, bytes are late but never out of order."""
    loop = asyncio.get_running_loop()
    on_the_way = asyncio.Queue()

    async def deliver():
        while (sent := await on_the_way.get()) is not None:
            due, data = sent
            await asyncio.sleep(due - loop.time())
            if not writer.is_closing():
                writer.write(data)
        writer.close()

    delivery = asyncio.create_task(deliver())
    with suppress(ConnectionError):
        while data := await reader.read(1 << 20):
            on_the_way.put_nowait((loop.time() + DELAY + chance.uniform(-JITTER, JITTER), data))
    on_the_way.put_nowait(None)
    await delivery


async def connect(client_reader, client_writer):
    try:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    except ConnectionError:
        client_writer.close()
        return
    await asyncio.gather(carry(client_reader, writer), carry(reader, client_writer))


async def main():
    proxy = await asyncio.start_server(connect, "127.0.0.1", 0)
    print(f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}", flush=True)
    await proxy.serve_forever()


asyncio.run(main())
