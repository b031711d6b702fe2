import pytest

from hangjack_chat.words import WordList
from hangjack_runtime.service import BadSetting


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Darn!", "****!"),
        ("d\u00e1rn \uff44\uff41\uff52\uff4e da\u200brn", "**** **** *****"),
        ("darning a sock", "darning a sock"),
        ("oh  MY, word", "oh  **, ****"),
        ("my turn", "my turn"),
    ],
)
def test_whole_words_and_phrases_are_masked_however_they_are_dressed(text, masked):
    assert WordList(["darn", "my word"]).mask(text) == masked


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_loads_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "words.txt").write_bytes('# mild\r\n\r\n darn \r\n"heck",drat;\r\n'.encode(encoding))
    assert WordList.read(tmp_path / "words.txt").mask("mild darn heck drat") == "mild **** **** ****"


@pytest.mark.parametrize(
    ("data", "reason"), [(None, "No such file"), ("z\u00fct".encode("cp1252"), "as UTF-8")]
)
def test_a_list_that_cannot_be_read_stops_the_start(tmp_path, data, reason):
    if data:
        (tmp_path / "words.txt").write_bytes(data)
    with pytest.raises(BadSetting, match=reason):
        WordList.read(tmp_path / "words.txt")
