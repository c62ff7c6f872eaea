import json
from itertools import pairwise

import docx
import pytest
from docx.oxml import parse_xml
from hypothesis import given
from hypothesis import strategies as st

from mindaid.infra.errors import MindaidError
from mindaid.tools.sdmh.essays import read_essays, unread
from mindaid.tools.sdmh.taxonomy import load_taxonomy
from mindaid.tools.sdmh.windows import WINDOW, spans, windows

RENT = "We are behind on the rent, and I am scared."


def written(folder, name, content):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f'id,text\n7,"{RENT}"\n'),
        ("a.csv", f"\ufeffID;Essay Text\r\n\r\n7;{RENT}\r\n"),
        ("a.tsv", f"id\tWhat has been hard?\tsite\n7\t{RENT}\tLeeds\n"),
        ("a.jsonl", json.dumps({"id": 7, "text": RENT}) + "\n\n"),
    ],
)
def test_a_file_as_people_save_it_gives_its_essay(tmp_path, name, content):
    assert [(essay.id, essay.text) for essay in read_essays(written(tmp_path, name, content))] == [("7", RENT)]


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        ("text,labels\nmy essay,pain; violence\nanother one,\n", [["pain", "violence"], []]),
        ("text,labels\nmy essay,\"['pain', 'violence']\"\nanother one,none\n", [["pain", "violence"], []]),
        ('text,label\nmy essay,"Health, Fatigue, or Pain"\n', [["Health, Fatigue, or Pain"]]),
        ("text,pain,violence,age\nmy essay,1,0,30\nanother one,,1,41\n", [["pain"], ["violence"]]),
        ("text,age\nmy essay,30\n", [None]),
    ],
)
def test_labels_come_from_a_column_of_names_or_from_columns_of_ticks(tmp_path, content, labels):
    assert [essay.given for essay in read_essays(written(tmp_path, "a.csv", content))] == labels


def test_columns_named_for_the_labels_are_shares_of_the_vote(tmp_path):
    content = "text,label,Work,Debt\nmy essay,Work,0.6,0.4\nanother one,Debt,0,1\n"
    assert read_essays(written(tmp_path, "a.csv", content))[0].votes == {"Work": 0.6, "Debt": 0.4}


def test_word_text_includes_tables_and_tracked_insertions_but_not_deletions(tmp_path):
    document = docx.Document()
    paragraph, space = (
        document.add_paragraph("I have "),
        'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
    )
    paragraph._p.append(parse_xml(f"<w:del {space}><w:r><w:delText>plenty of</w:delText></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {space}><w:r><w:t>no food.</w:t></w:r></w:ins>"))
    document.add_table(1, 1).cell(0, 0).text = RENT
    document.save(tmp_path / "a.docx")
    assert read_essays(tmp_path / "a.docx")[0].text == f"I have no food.\n{RENT}"


def test_a_folder_is_read_in_order_and_says_what_it_passed_over(tmp_path):
    for name in ("b.txt", "site/a.md", "~$lock.docx", ".hidden.txt", "scan.pdf"):
        written(tmp_path, name, RENT)
    written(tmp_path, "c.csv", "text\nfirst essay\nsecond essay\n")
    assert [essay.id for essay in read_essays(tmp_path)] == ["b.txt", "c.csv:2", "c.csv:3", "site/a.md"]
    assert [file.name for file in unread(tmp_path)] == ["scan.pdf"]


@pytest.mark.parametrize(
    ("name", "content", "fix"),
    [
        ("a.txt", RENT.encode("utf-16"), "Save it as UTF-8"),
        ("a.docx", b"not a zip", "plain .docx"),
        ("a.csv", "id,text\n", "no essays"),
        ("a.pdf", b"%PDF", "Save it as .txt"),
        ("a.csv", f'before,after\n"{RENT}","{RENT}"\n', "--text"),
        ("a.jsonl", '{"text": "fine"}\n{"essay": "x"}\n', "line 2"),
    ],
)
def test_a_bad_file_names_the_fix(tmp_path, name, content, fix):
    with pytest.raises(MindaidError, match=fix):
        read_essays(written(tmp_path, name, content))


@pytest.mark.parametrize(
    ("content", "cause"),
    [("labels: [", "not YAML"), ("labels: {pain: {title: Pain}}", "pain.definition"), ("labels: {}", "at least 1")],
)
def test_a_bad_taxonomy_names_the_place(tmp_path, content, cause):
    with pytest.raises(MindaidError, match=cause):
        load_taxonomy(written(tmp_path, "taxonomy.yaml", content))


@given(st.text(alphabet="abI,.?”\n\r \u2028", max_size=400))
def test_sentences_are_in_order_and_leave_out_no_letter(text):
    places = spans(text)
    assert all(end <= start for (_, end), (start, _) in pairwise(places))
    assert sum(letter.isalpha() for start, end in places for letter in text[start:end]) == sum(map(str.isalpha, text))


@given(st.lists(st.integers(1, WINDOW), max_size=40))
def test_windows_hold_every_sentence_once_and_never_overflow(sizes):
    parts = [[place] * size for place, size in enumerate(sizes)]
    assert [part for window in windows(parts) for part in window] == parts
    assert all(sum(map(len, window)) <= WINDOW for window in windows(parts))


def test_a_wrapped_line_does_not_end_a_sentence():
    text = "In all the years that we have lived in this town I have never\r\nhad to worry about rent.\nshort\nlines"
    assert [len(text[start:end].split()) for start, end in spans(text)] == [19, 1, 1]
