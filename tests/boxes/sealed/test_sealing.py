import io

from companion.boxes.sealed import seal, unseal
from tests.boxes.illustrated import illustrated


def test_a_box_comes_back_whole_without_a_database():
    opened = unseal(io.BytesIO(seal(illustrated())))
    assert opened == illustrated()
    assert opened.pictures["chute.png"].data == illustrated().pictures["chute.png"].data
