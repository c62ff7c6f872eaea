import pytest

from mindaid.infra.errors import MindaidError
from mindaid.knowledge.articles import read_article, read_articles
from mindaid.knowledge.vocabulary import phrases, unlisted

SECTIONS = read_articles()


def test_at_least_sixty_articles_each_cite_a_source():
    assert len({section.passage.article for section in SECTIONS}) >= 60
    assert all(section.passage.sources for section in SECTIONS)


def test_every_section_has_its_own_id_and_is_short_enough_to_quote():
    assert len({section.passage.id for section in SECTIONS}) == len(SECTIONS)
    assert [each.passage.id for each in SECTIONS if not 30 <= len(each.passage.text.split()) <= 100] == []


def test_example_questions_are_never_part_of_the_text():
    assert all(len(section.questions) >= 3 for section in SECTIONS)
    assert not any(f"? {question}" in each.passage.text for each in SECTIONS for question in each.questions)


def test_no_name_is_both_asked_about_and_marked_as_not_covered():
    asked = {
        phrase for each in SECTIONS for text in [each.passage.heading, *each.questions] for phrase in phrases(text)
    }
    assert asked & unlisted() == set()


def test_an_article_without_front_matter_is_named(tmp_path):
    (tmp_path / "bare.md").write_text("## A heading\nSome text.")
    with pytest.raises(MindaidError, match=r"bare\.md must start with a title"):
        read_article(tmp_path / "bare.md")


def test_no_section_opens_with_a_bare_yes_or_no():
    """It is quoted for "is it safe?" and for "is it dangerous?" alike."""
    assert [section.passage.id for section in SECTIONS if section.passage.text.startswith(("Yes", "No,"))] == []
