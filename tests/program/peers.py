"""Other people's software for peers.rs, on free loopback ports.

    peers.py serve        prints its ports, then each mail and webhook call, one JSON value a line
    peers.py read URL     prints what feedparser makes of a feed
"""

import asyncio
import email
import email.policy
import json
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import feedparser
from aiosmtpd.smtp import SMTP, AuthResult

LOGIN = (b"game@example.org", b" pa/ss#w?rd")


def tell(value):
    print(json.dumps(value), flush=True)


class Mailbox:
    async def handle_DATA(self, server, session, envelope):
        mail = email.message_from_string(envelope.content.decode(), policy=email.policy.SMTPUTF8)
        tell({
            "hello": session.host_name,
            "is_logged_in": bool(session.authenticated),
            "to": envelope.rcpt_tos,
            "headers": {name: str(value) for name, value in mail.items()},
            "defects": [repr(defect) for part in [mail, *mail.values()] for defect in part.defects],
            "text": mail.get_content(),
        })
        return "250 ok"


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        tell(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.send_response(204)
        self.end_headers()


def authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == LOGIN, handled=False)


async def serve():
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain("server.pem", "server.key")
    common = {"hostname": "mail.test", "authenticator": authenticate, "enable_SMTPUTF8": True}
    listen = asyncio.get_running_loop().create_server
    starttls = await listen(
        lambda: SMTP(Mailbox(), tls_context=tls, require_starttls=True, auth_required=True, **common), "127.0.0.1", 0
    )
    smtps = await listen(lambda: SMTP(Mailbox(), auth_require_tls=False, **common), "127.0.0.1", 0, ssl=tls)
    https = HTTPServer(("127.0.0.1", 0), Webhook)
    https.socket = tls.wrap_socket(https.socket, server_side=True)
    threading.Thread(target=https.serve_forever, daemon=True).start()
    tell([socket.getsockname()[1] for socket in [starttls.sockets[0], smtps.sockets[0], https.socket]])
    await starttls.serve_forever()


def read(url):
    feed = feedparser.parse(url)
    tell({
        "fault": str(feed.get("bozo_exception", "")),
        "version": feed.version,
        "title": feed.feed.title,
        "entries": [[entry.content[0].value, entry.link, bool(entry.updated_parsed)] for entry in feed.entries],
    })


if sys.argv[1] == "serve":
    asyncio.run(serve())
else:
    read(sys.argv[2])
