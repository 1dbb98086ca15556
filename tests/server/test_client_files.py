import mimetypes

from ranchtable.server.client_files import CLIENT
from tests.support.serving import HTTP

WHAT_BROWSERS_EXPECT = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def test_our_files_keep_their_types_whatever_the_system_calls_them(site, monkeypatch):
    registry = mimetypes.MimeTypes()
    for ending in (".html", *WHAT_BROWSERS_EXPECT):
        registry.add_type("text/x-registry", ending)
    monkeypatch.setattr(mimetypes, "_db", registry)
    assert mimetypes.guess_type("main.js")[0] == "text/x-registry"

    def type_of(path):
        return HTTP.head(site.url + path).raise_for_status().headers["content-type"]

    served = {file.suffix: type_of(f"/assets/{file.name}") for file in CLIENT.glob("assets/*")}
    assert served == WHAT_BROWSERS_EXPECT
    for page in ("/", "/table/any", "/table/any/replay", "/table/any/review"):
        assert type_of(page) == "text/html; charset=utf-8"


def test_a_file_that_the_browser_has_is_not_sent_again(site):
    url = f"{site.url}/assets/licences.txt"
    etag = HTTP.get(url).headers["etag"]
    assert HTTP.get(url, headers={"If-None-Match": etag}).status_code == 304
    assert HTTP.get(url, headers={"If-None-Match": '"older"'}).status_code == 200
