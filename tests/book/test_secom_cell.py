"""The cell that goes from SECOM's raw file to the chapter's figures, which the build skips."""

import numpy as np
import pytest

import mlbook


@pytest.mark.usefixtures("outside")
def test_the_cell_recomputes_the_bundled_summary(book, capsys):
    cells = book.page("chapters/pca-in-practice/index").cells
    (cell,) = [cell for cell in cells if cell.name == "pcap-from-raw-file"]
    assert cell.skipped, "the book must build without the raw file"

    names = {}
    exec(cell.code, names)

    summary = mlbook.datasets.load("secom_summary")
    assert set(names["recomputed"]) == set(summary.columns)
    for column, values in names["recomputed"].items():
        np.testing.assert_allclose(values, summary[column], rtol=1e-6, atol=1e-20)
    assert capsys.readouterr().out.splitlines() == [
        "rows and sensors: (1567, 590)",
        "raw 59.3% 83.4% 92.5% 94.8% 96.3% 96.8%",
        "  d for 90%: 3",
        "standardized 5.6% 9.2% 12.0% 14.5% 16.7% 18.8%",
        "  d for 90%: 134",
    ]
