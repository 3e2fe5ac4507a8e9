package dev.bmc.explicit;

import java.util.concurrent.CancellationException;

/** Throws, on any thread, once that thread or the one that made this is interrupted. */
final class Cancellation implements Runnable {
  private final Thread owner = Thread.currentThread();

  @Override
  public void run() {
    if (owner.isInterrupted() || Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
