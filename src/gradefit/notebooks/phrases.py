"""The fixed phrases that the engine looks for in a notebook, in every language at once."""

import re

from gradefit.languages import Language

# What a released cell says in place of its code, and in place of its written answer.
STUBS = {
    Language.ENGLISH: ("YOUR CODE HERE", "YOUR ANSWER HERE"),
    Language.SIMPLIFIED: ("请在此处编写代码", "请在此处作答"),
    Language.TRADITIONAL: ("請在此處撰寫程式碼", "請在此處作答"),
}
CODE_STUBS = [code for code, _ in STUBS.values()]
ANY_STUB = re.compile("|".join(stub for pair in STUBS.values() for stub in pair))
MODEL_HEADING = re.compile(r"\*\*(?:Model answer|参考答案|參考答案)[.:。：]?\*\*：?")
RUBRIC_HEADING = re.compile(r"\*\*(?:Rubric|评分标准|評分標準)[.:。：]?\*\*：?")
