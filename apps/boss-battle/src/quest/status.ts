import { html, icon, nothing } from '@arcade/shell';

/** A figure that is shown only while it is above zero. */
export function status(name: string, path: string, meaning: string, amount: number): unknown {
  return amount > 0
    ? html`<span class="status ${name}" title=${meaning}
        >${icon(path)}<span class="unseen">${meaning}</span>${amount}</span
      >`
    : nothing;
}
