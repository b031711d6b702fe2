import gzip
import re

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer, make_mocked_request

from hangjack_events.frames import SiteStatus
from hangjack_gateway.pages.brand import Brand, BrandSettings
from hangjack_gateway.pages.client import STATIC_DIR, add_cache_header, client_routes
from hangjack_gateway.pages.first_page import FirstPage, page_settings
from hangjack_runtime.settings import SiteSettings
from tools.bench.interfaces import interfaces


def first_page(file):
    return FirstPage(file, Brand(BrandSettings()), page_settings(SiteSettings()), SiteStatus)


def get(path):
    return make_mocked_request("GET", path)


def serve(folder):
    app = web.Application()
    app.on_response_prepare.append(add_cache_header)
    app.add_routes(client_routes(first_page(folder / "index.html").handle, folder))
    return TestClient(TestServer(app))


@pytest.fixture
async def client(tmp_path):
    (tmp_path / "secret.py").write_text("secret")
    (built := tmp_path / "static").mkdir()
    (built / "assets").mkdir()
    (built / "index.html").write_text("page")
    (built / "sw.js").write_text("worker")
    (built / "assets/a-1.js").write_text("script")
    (built / "assets/a-1.js.gz").write_bytes(gzip.compress(b"script"))
    async with serve(built) as client:
        yield client


@pytest.mark.parametrize(("path", "text"), [("/", "page"), ("/a.b/room/abc", "page"), ("/sw.js", "worker")])
async def test_a_file_with_a_fixed_name_is_checked_at_each_use(client, path, text):
    response = await client.get(path)
    assert (await response.text(), response.headers["Cache-Control"]) == (text, "no-cache")
    assert (await client.get(path, headers={"If-None-Match": response.headers["ETag"]})).status == 304


async def test_a_page_says_whether_it_came_with_a_sessions_cookie(tmp_path):
    (tmp_path / "index.html").write_text("<head></head>")
    async with serve(tmp_path) as client:
        pages = [
            await (await client.get("/", headers={"Cookie": cookie})).text()
            for cookie in ("hangjack_session=secret", "another=secret")
        ]
    assert ["has-cookie" in page for page in pages] == [True, False]
    assert "secret" not in pages[0]


def test_a_page_names_the_files_of_its_own_route(tmp_path):
    listed = '{"/a/new": ["assets/new.js"], "/a/:id": ["assets/a.js", "assets/a.css"]}'
    (file := tmp_path / "index.html").write_text(f"<head><!--preloads {listed}--></head>")
    named = [
        re.findall(r"assets/([\w.]+)", first_page(file).text(get(path)))
        for path in ("/a/new", "/a/7/", "/a/7/b")
    ]
    assert named == [["new.js"], ["a.js", "a.css"], []]


def test_the_build_finds_the_files_of_every_route():
    page = first_page(STATIC_DIR / "index.html")
    routes = [name for name, kind in interfaces().items() if kind == "page"]
    assert [route for route in routes if "modulepreload" not in page.text(get(route))] == ["/"]


async def test_an_asset_is_gzipped_and_kept(client):
    response = await client.get("/assets/a-1.js")
    assert (await response.text(), response.headers["Content-Encoding"]) == ("script", "gzip")
    assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path",
    [
        "/assets/b.js",
        "/assets/..%2f..%2fsecret.py",
        "/secret.py",
        "/api/v1/x",
        "/assets/" + "x" * 300,
        "/assets/",
    ],
)
async def test_nothing_else_is_served_or_kept(client, path):
    response = await client.get(path)
    assert response.status == 404
    assert "immutable" not in response.headers.get("Cache-Control", "")


async def test_a_client_that_is_not_built_is_explained(tmp_path):
    async with serve(tmp_path / "missing") as client:
        response = await client.get("/")
        assert (response.status, "not built" in await response.text()) == (503, True)
