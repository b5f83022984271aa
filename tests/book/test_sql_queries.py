"""The SQL that the chapter prints gives the library's answers, on SQLite and on Spark."""

import ast
import csv
import importlib.util
import os
import sqlite3
from contextlib import closing

import numpy as np
import pytest

import mlbook


@pytest.fixture(scope="module")
def queries(book):
    cells = book.page("chapters/auc-in-practice/index").cells
    found = {
        ast.unparse(node.targets[0]): node.value
        for cell in cells
        for node in ast.parse(cell.code).body
        if isinstance(node, ast.Assign)
    }
    return [ast.literal_eval(found[name]) for name in ("AUC_SQL", "GAUC_SQL")]


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    if importlib.util.find_spec("pyspark") is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("pyspark is not installed: pip install -r requirements/spark.txt")
    from pyspark.sql import SparkSession

    settings = {
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.host": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.sql.ansi.enabled": "true",  # an overflow or a division by zero is an error
        # On tables this small, compiling and re-planning cost more than they save.
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        "spark.sql.adaptive.enabled": "false",
        "spark.sql.shuffle.partitions": "2",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        with SparkSession.builder.master("local[2]").config(map=settings).getOrCreate() as session:
            yield session


@pytest.fixture(params=["sqlite", pytest.param("spark", marks=pytest.mark.slow)])
def answers(request, queries, tmp_path):
    """A function from the three columns to [AUC, GAUC]."""

    def on_sqlite(*columns):
        with closing(sqlite3.connect(":memory:")) as db:
            db.execute("CREATE TABLE impressions (user_id INT, score DOUBLE, label INT)")
            db.executemany("INSERT INTO impressions VALUES (?, ?, ?)", zip(*columns, strict=True))
            return [db.execute(query).fetchone()[0] for query in queries]

    def on_spark(*columns):
        session, path = request.getfixturevalue("spark"), tmp_path / "impressions.csv"
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(zip(*columns, strict=True))
        table = session.read.csv(str(path), schema="user_id INT, score DOUBLE, label INT")
        table.createOrReplaceTempView("impressions")
        return [session.sql(query).collect()[0][0] for query in queries]

    return {"sqlite": on_sqlite, "spark": on_spark}[request.param]


@pytest.mark.parametrize(
    ("rows", "user_count", "levels"),
    [(60, 20, 3), (3000, 400, 50), (40, 3, 1), (120_000, 1, 7)],
    ids=["small users", "many users", "all tied", "pairs past 32 bits"],
)
def test_the_queries_equal_the_library(answers, rows, user_count, levels):
    rng = np.random.default_rng(rows)
    users, scores = rng.integers(0, user_count, rows), rng.integers(0, levels, rows) / levels
    labels = (rng.random(rows) < 0.3 + 0.4 * scores).astype(int)
    expected = [mlbook.auc(labels, scores), mlbook.grouped_auc(labels, scores, users)]
    found = answers(users.tolist(), scores.tolist(), labels.tolist())
    assert all(isinstance(value, float) for value in found)
    assert found == pytest.approx(expected, rel=1e-12)


def test_a_user_with_one_class_is_left_out(answers):
    users = [1, 1, 2, 2, 2, 2, 3, 3, 4]
    scores = [0.1, 0.9, 0.2, 0.5, 0.1, 0.9, 0.3, 0.4, 0.7]
    assert answers(users, scores, [0, 1, 1, 0, 0, 1, 1, 1, 0])[1] == pytest.approx(5 / 6)


@pytest.mark.parametrize("labels", [[1, 1], [0, 0], []])
def test_no_pairs_gives_null(answers, labels):
    rows = len(labels)
    assert answers([1] * rows, [0.2, 0.4][:rows], labels) == [None, None]
