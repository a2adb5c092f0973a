import sys
from pathlib import Path

import pytest

from uml_bridge.documents.reading import read_documents

sys.path.append(str(Path(__file__).parent))  # for `writers`


@pytest.fixture
def read(tmp_path):
    """Saves a text or bytes under a name, and reads that file."""

    def read_content(content, name="spec.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_documents([path], **options)

    return read_content
