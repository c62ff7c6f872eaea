"""Downloads are held in memory, for one person and one use. Gradio's would be files that anyone could ask for."""

import secrets
import threading
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response

from mindaid.ui.web.site import AnyRequest, Download, person_of, site_of

LIFETIME_S = 300
router = APIRouter()


def one_time_link(request: AnyRequest, name: str, content: bytes) -> str:
    """Return it to a `widgets.download_starter()`, and the browser saves the file."""
    downloads, secret = site_of(request).downloads, secrets.token_urlsafe(24)
    downloads[secret] = Download(person_of(request).vault.person_id, name, content)
    expiry = threading.Timer(LIFETIME_S, downloads.pop, (secret, None))
    expiry.daemon = True
    expiry.start()
    return f"/download/{secret}"


@router.get("/download/{secret}")
def download(request: Request, secret: str) -> Response:
    downloads = site_of(request).downloads
    found = downloads.get(secret)
    if not (found and found.person_id == person_of(request).vault.person_id and downloads.pop(secret, None)):
        raise HTTPException(404, "This download has been used or has expired. Ask for it again.")
    disposition = f"attachment; filename*=UTF-8''{quote(found.name)}"
    return Response(found.content, headers={"Content-Disposition": disposition}, media_type="application/octet-stream")
