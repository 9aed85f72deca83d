"""Runs in the environment that has PySpark: python spark_jobs.py JOB SLOTS FOLDER. Its tasks only wait."""

import random
import sys
import time

from pyspark import SparkConf, SparkContext
from pyspark.sql import SparkSession


def waiting(context, seconds):
    return context.parallelize(seconds, len(seconds)).map(lambda each: time.sleep(each) or each)


def map_and_merge(context):
    waiting(context, [1.0] * 48).count()
    waiting(context, [2.0]).count()


def skewed_shuffle(context):
    pairs = waiting(context, [1.0] * 32).map(lambda each: (random.randrange(12), each))
    seconds = [4.0] + [1.0] * 11
    pairs.partitionBy(12).mapPartitionsWithIndex(lambda part, _: [time.sleep(seconds[part])]).count()


def rounds(context):
    for _ in range(3):
        waiting(context, [1.0] * 20).count()
        time.sleep(0.5)


def in_the_jvm(context, tasks, milliseconds):
    """No Python worker is started, so that a slot takes next to no CPU."""
    return SparkSession(context).range(0, tasks, 1, tasks).selectExpr("id", jvm_sleep(milliseconds))


def jvm_sleep(milliseconds):
    return f"java_method('java.lang.Thread', 'sleep', CAST({milliseconds} AS BIGINT))"


def jvm_map_and_merge(context):
    in_the_jvm(context, 48, 1000).collect()
    in_the_jvm(context, 1, 2000).collect()


def jvm_skewed_shuffle(context):
    shuffled = in_the_jvm(context, 32, 1000).repartition(12, "id")
    shuffled.selectExpr("*", jvm_sleep("IF(id = 0, 3000, 300)")).collect()


def jvm_rounds(context):
    for _ in range(3):
        in_the_jvm(context, 20, 1000).collect()
        time.sleep(0.5)


if __name__ == "__main__":
    job, slots, folder = sys.argv[1:]
    settings = {
        "spark.eventLog.enabled": "true",
        "spark.eventLog.dir": folder,
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
    }
    with SparkContext(f"local[{slots}]", job, conf=SparkConf().setAll(settings.items())) as context:
        globals()[job](context)
