"""The figures that hw5's text quotes, worked out from its data."""

from scipy import stats

from gradefit.exercises import Array
from grader_tests.hw5.inputs import tumours
from reference_impl import metrics as reference


def quoted() -> dict[str, list[str]]:
    y, scores = tumours()
    predicted = (scores >= 0.5).astype(int)
    tp, fp, fn, tn = reference.confusion_counts(y, predicted)
    accuracy, recall = reference.accuracy(y, predicted), reference.recall(y, predicted)
    low, high = stats.binomtest(tp, tp + fn).proportion_ci()
    # 10,000 cases, of which 1% are malignant.
    found, alarms = 100 * recall, 9900 * fp / (fp + tn)
    areas = [f"{reference.auc(*reference.roc_points(y, by)):.4f}" for by in (scores, predicted)]
    best_missed = scores[(y == 1) & (predicted == 0)].max()
    return {
        "title": [f"{100 * accuracy:.0f}", f"{100 * (1 - accuracy):.0f}"],
        "the_scores": [f"{len(y)}"],
        "precision_recall_idea": [
            *(f"{count:.0f}" for count in (100 * y.mean(), found, fp, fp + tn, alarms)),
            f"{reference.precision(y, predicted):.2f}",
            f"{found / (found + alarms):.2f}",
        ],
        "cross_check_idea": [
            *(f"{count:.0f}" for count in (tp, tp + fn, 100 * (1 - high), 100 * (1 - low))),
            *(f"{rate:.2f}" for rate in (recall, low, high)),
        ],
        "question_hard_labels": areas,
        "written_hard_labels": [
            *areas,
            f"{best_missed:.2f}",
            *map(str, (tp, tp + fn, tn, tn + fp)),
        ],
        "summary": [f"{fp}", *_thresholds(y, scores)],
    }


def _thresholds(y: Array, scores: Array) -> list[str]:
    """Each count is taken at the threshold as it is printed, since rounding can change it."""
    high, lowest = (reference.threshold_for_recall(y, scores, target) for target in (0.95, 1))
    printed = [f"{high:.6f}", f"{high:.3f}", f"{lowest:.6f}"]
    (_, _, missed, _), (_, _, missed_if_rounded, _), (found, alarms, _, _) = (
        reference.confusion_counts(y, (scores >= float(cut)).astype(int)) for cut in printed
    )
    least_recall = stats.binomtest(found, int(y.sum())).proportion_ci().low
    return [*printed, *map(str, (missed, missed_if_rounded, found, alarms)), f"{least_recall:.2f}"]
