package dev.bmc.cluster;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletResponse;

/**
 * For {@code spark.ui.filters}: answers every request with 404. A standalone master or worker has
 * no setting that turns its web UI off.
 */
public final class NoPages implements Filter {
  @Override
  public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain) {
    ((HttpServletResponse) response).setStatus(HttpServletResponse.SC_NOT_FOUND);
  }
}
