"""What a site adds to index.html."""

import re

from bohnen.hosting.errors import HostingError
from bohnen.hosting.markup import description_tags, element, rules_path, words
from bohnen.texts import languages

PAGE = "index.html"
CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "worker-src 'self' blob:",
        "connect-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)
_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="icons/apple-touch.png">',
    # python/launch.js reads the worker's address here, since a build renames it.
    '<link rel="modulepreload" href="python/worker.js" id="worker-script">',
)
_CHARSET = re.compile(r"<meta charset=[^>]*>", re.IGNORECASE)
_TITLE = re.compile("<title>.*?</title>")


def complete_page(source: bytes, address: str) -> bytes:
    page = source.decode()
    if not (_CHARSET.search(page) and "</head>" in page):
        raise HostingError(f"web/{PAGE} needs a <meta charset> and a </head>")
    # The policy binds only what follows it.
    policy = f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">'
    page = _CHARSET.sub(lambda charset: f"{charset[0]}\n{policy}", page, count=1)
    about = description_tags(
        words("play.title", "en"), words("site.description", "en"), "en", address
    )
    page = _TITLE.sub(lambda _: "\n".join(about), page, count=1)
    # What a search engine follows, and all that a browser without scripts can use.
    rules = (
        element("a", {"href": rules_path(to), "lang": to}, words("site.rules.link", to))
        for to in languages()
    )
    links = element("nav", {"class": "fallback"}, *rules)
    page = page.replace("</noscript>", f"{links}</noscript>", 1)
    return page.replace("</head>", "\n".join([*_LINKS, "</head>"]), 1).encode()
