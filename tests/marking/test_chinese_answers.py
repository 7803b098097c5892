"""Written answers and rubrics in Chinese."""

import pytest

from gradefit.marking.questions import split_rubric
from gradefit.marking.queue import similar_together


def test_answers_without_spaces_are_put_beside_their_like():
    curved = ["数据向上弯曲所以直线偏低", "因为数据是向上弯曲的", "向上弯曲的数据让直线偏低"]
    noisy = ["测量噪声太大需要更多样本", "样本太少而且噪声太大", "多取一些样本就能减小噪声"]
    texts = tuple(text for pair in zip(curved, noisy, strict=True) for text in pair)
    kinds = [texts[position] in curved for position in similar_together(texts)]
    assert kinds in (sorted(kinds), sorted(kinds, reverse=True))


@pytest.mark.parametrize(("model", "rubric"), [("参考答案", "评分标准"), ("參考答案", "評分標準")])
def test_a_rubric_in_chinese(model, rubric):
    text = (
        f"**{model}。** 向上弯。\n\n**{rubric}。**\n\n- [ ] 2 分：指出：有规律。\n  - 说“弯”即可。"
    )
    answer, prose, [item] = split_rubric(text)
    assert (answer, prose) == ("向上弯。", "")
    assert (item.points, item.text, item.note) == (2, "指出：有规律。", "说“弯”即可。")
