import socket
from contextlib import closing

import pytest

from scalewatch.probe.messages.readings import TaskArrays
from scalewatch.probe.messages.replies import Failure, FailureKind, StepNotice, TrialReport
from scalewatch.probe.messages.settings import Hook
from scalewatch.probe.wire import Wire


@pytest.fixture
def ends():
    """A socket, and the wire at its other end."""
    near, far = socket.socketpair()
    with near, closing(Wire(far)) as wire:
        yield near, wire


def test_messages_arrive_whole_and_in_order(ends):
    near, receiver = ends
    messages = [
        StepNotice("The teardown hook", 1.5, hook=Hook.TEARDOWN),
        TaskArrays(keys=b'["a"]\n', rows=b"", dependencies=bytes(range(256))),
        TrialReport(errors=["\0\ud800\n"], healthy=False),
        Failure(FailureKind.EVICTED, "gone"),
    ]
    with closing(Wire(near)) as sender:
        for message in messages:
            sender.send(message)
    received = [receiver.receive() for _ in messages]
    assert received == messages
    assert received[0].hook is Hook.TEARDOWN


def test_a_users_table_is_not_taken_for_a_message(ends):
    near, receiver = ends
    params = {"a": {"bytes": 3}, "b": {"GpuCount": [["gpus", 1]]}, "dict": [{}]}
    with closing(Wire(near)) as sender:
        sender.send(params)
    assert receiver.receive() == params


@pytest.mark.parametrize("sent", [b"", b'{"GpuCount": [["gp', b'{"bytes": 3}\nab'])
def test_a_message_that_is_cut_off_means_that_the_other_side_is_gone(ends, sent):
    near, receiver = ends
    near.sendall(sent)
    near.close()
    with pytest.raises(EOFError):
        receiver.receive()
