"""Runs in the environment that has PySpark: python spark_jobs.py JOB SLOTS FOLDER. Its tasks only wait."""

import random
import sys
import time

from pyspark import SparkConf, SparkContext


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
