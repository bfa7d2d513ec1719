import pytest
from django.core.files.base import ContentFile

from asylum.assets import AssetStorage

SCRIPT = b"""// Why.
/**
 * @param {string} a
 */
function f(a) {
  /** @type {A} */ (a).b = "http://x"; // kept
  const b = /* kept */ 1;
}
"""
SERVED = b"""



function f(a) {
(a).b = "http://x"; // kept
const b = /* kept */ 1;
}
"""


@pytest.mark.parametrize(("name", "served"), [("site/f.js", SERVED), ("django_htmx/f.js", SCRIPT)])
def test_only_our_own_files_lose_their_comments_and_no_code_or_line_goes(tmp_path, name, served):
    AssetStorage(location=tmp_path).save(name, ContentFile(SCRIPT))
    assert (tmp_path / name).read_bytes() == served
