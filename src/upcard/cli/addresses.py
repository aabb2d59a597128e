"""Where a server listens, and how people find it."""

import errno
import ipaddress
import socket

import typer

from upcard.cli.errors import fail


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # Python would otherwise have `::` turn away IPv4.
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(
                f"Port {port} is taken. If Upcard is already running, open http://localhost:{port}/. "
                "Otherwise choose another with --port; games saved on one port do not show on another."
            )
        fail(f"Cannot listen on {host}, port {port}: {error.strerror}.")
    # Otherwise the second of two quick messages waits some 40 ms for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_url(host: str, port: int) -> str:
    """The address for a browser on this computer."""
    is_any = ipaddress.ip_address(host).is_unspecified
    return url_of("localhost" if is_any or host == "127.0.0.1" else host, port)


def loopback_url(host: str, port: int) -> str:
    """The address for a program on this computer, which might resolve `localhost` wrongly."""
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def network_urls(host: str, port: int) -> list[str]:
    """Where other devices find a server that listens on `host`."""
    address = ipaddress.ip_address(host)
    if address.is_loopback:
        return []
    return [url_of(found, port) for found in (_network_addresses() if address.is_unspecified else [host])]


def announce(host: str, port: int) -> None:
    typer.echo(f"Upcard is at {own_url(host, port)}")
    if urls := network_urls(host, port):
        typer.echo(f"On your network it is at {' or '.join(urls)}")
        show_code(urls[0])
    elif not ipaddress.ip_address(host).is_loopback:
        typer.echo("This computer does not seem to be on a network.")


def show_code(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(compact=True, border=2)


def _network_addresses() -> list[str]:
    """This computer's addresses, the likeliest first: home networks use 192.168, containers use 172."""
    import ifaddr

    found = [ipaddress.IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4]
    hosts = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(hosts, key=lambda host: (not host.startswith("192.168."), host.startswith("172.")))
