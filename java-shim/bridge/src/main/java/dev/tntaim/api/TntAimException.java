package dev.tntaim.api;

/** Why a future failed. */
public final class TntAimException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Notice notice;

  public TntAimException(Notice notice) {
    super(notice.message());
    this.notice = notice;
  }

  public Notice notice() {
    return notice;
  }
}
