"""Opens the server's socket: on this computer only, unless there are accounts."""

import errno
import ipaddress
import socket

from mindaid.infra.errors import MindaidError


def listen(host: str, port: int | None, has_accounts: bool = False) -> socket.socket:
    """With no port, the system picks a free one."""
    try:
        address = ipaddress.ip_address("127.0.0.1" if host.lower() == "localhost" else host.strip("[]"))
    except ValueError:
        address = None
    if address is None and has_accounts:
        raise MindaidError(f'--host takes an IP address, such as 0.0.0.0, and not "{host}".')
    if address is None or not (address.is_loopback or has_accounts):
        raise MindaidError(
            f'mindaid has no accounts, so it listens only on this computer and not on "{host}". '
            "Leave out --host, or start with `mindaid users invite --role admin`."
        )
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port or 0), family=family)
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be opened on {address}"
        raise MindaidError(f"Port {port or 0} {cause}. Choose another with --port, or leave it out.") from None
    # Connections inherit this. Without it, each small piece of a reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
