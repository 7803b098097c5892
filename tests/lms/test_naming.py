"""Naming a student, on the command line and in a file of teams."""

import pytest

from gradefit.errors import GradefitError
from gradefit.gradebook.result import Student
from gradefit.lms.naming import ClassList, owner_of_account
from gradefit.lms.team_sheet import read_team_sheet

CLASS = ClassList(
    [
        Student("101", "Ann", "Lee", "alee@example.edu"),
        Student("102", "José", "de la Cruz", "jc@example.edu"),
        Student("103", "小明", "王", "wang@example.edu"),
        Student("104", "Sam", "Poe", "sp@example.edu"),
        Student("105", "Sam", "Poe", "101@example.org"),
    ]
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("101", "101"),
        ("ALee@Example.edu", "101"),
        ("alee", "101"),
        (" lee,  ANN", "101"),
        ("De La Cruz Jose\u0301", "102"),
        ("王小明", "103"),
        ("小明 王", "103"),
        ("Ann", None),
        ("", None),
    ],
)
def test_a_student_is_found(typed, meant):
    assert CLASS.find(typed) == meant


def test_namesakes_are_refused_with_their_ids():
    with pytest.raises(GradefitError, match=r"\(104\) sp@example.edu; Sam Poe \(105\)"):
        CLASS.id_or_new("sam poe", new=True)
    by_address = ClassList([Student(key, "Sam", "Poe", key) for key in ("a@x.edu", "b@x.edu")])
    with pytest.raises(GradefitError, match=r"\(a@x.edu\); Sam Poe \(b@x.edu\)\.$"):
        by_address.find("sam poe")


def read(tmp_path, text):
    (tmp_path / "teams.csv").write_text(text)
    return read_team_sheet(tmp_path / "teams.csv", CLASS, new=False)


@pytest.mark.parametrize(
    "text",
    [
        "101,102\n103,104,\n",
        '\ufeffTeam 1;"Lee, Ann";jc\r\n\r\nTeam 2;王小明;sp\r\n',
        "Teams for hw1\nTeam,Member 1,Member 2\nOwls,alee,jc\nBats,wang,sp\n",
        'Group name,Members\nOwls,"alee, jc"\nBats,"王小明; sp"\n',
        "student,team\nalee,1\njc,1\nwang,2\nsp,2\n105,No groups\n",
        "101.0\t１０２\n103\t104\n",
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
        '"Lee, Ann",101,,a,S,A,7,\nx,102,,b,S,A,7,\ny,103,,c,S,B,8,\nz,104,,d,S,B,8,\n',
        "First name,Last name,Email address,Groups\n"
        "Ann,Lee,,A\nJ,C,jc@example.edu,A\n小明,王,,B\nSam,Poe,sp@example.edu,B\n",
        "Group Code,User Name,Student Id,First Name,Last Name\n"
        "a,alee,,,\na,jc,,,\nb,wang,,,\nb,sp,,,\n",
    ],
)
def test_each_shape_of_file_gives_the_same_teams(tmp_path, text):
    assert read(tmp_path, text) == [["101", "102"], ["103", "104"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("101,102\n103,101\n", "lines 1 and 2: 101 is in two teams"),
        ("101,102\n103,Sam Poe\n", "line 2: 'Sam Poe' fits several"),
        ("student,team\nalee,1\nnobody,1\n", "line 3: No student matches 'nobody'"),
        ("101\n102\n", "no team"),
        ("", "no team"),
    ],
)
def test_a_doubtful_file_makes_no_team(tmp_path, text, cause):
    with pytest.raises(GradefitError, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("account", "owner"),
    [
        ("101", "101"),
        ("alee@example.edu", "101"),
        ("B7", "B7"),
        ("b7", "B7"),  # JupyterHub puts names in lower case
        ("alee", None),
        ("Ann Lee", None),
        ("ALEE@example.edu", None),
        ("kim", None),
        ("both@example.edu", None),
        ("", None),
    ],
)
def test_an_account_is_a_student_only_by_a_whole_id_or_address(account, owner):
    sharing = [Student(name, email="both@example.edu") for name in ("kim", "Kim")]
    assert owner_of_account(account, [*CLASS.by_id.values(), Student("B7"), *sharing]) == owner
