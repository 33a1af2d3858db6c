import { Injectable } from '@nestjs/common';
import type { Caller } from '@sandtable/server-identity';
import type { LinkPreview } from '@sandtable/server-platform';

export interface SharedLink {
  /** The step of the path after the section's name. */
  id: string;
  query: URLSearchParams;
  /** Has no identity, whoever asked: a preview may say only what the link itself gives away. */
  stranger: Caller;
}

/** Undefined if the link leads to nothing that a stranger may read. */
export type Previewer = (link: SharedLink) => Promise<LinkPreview | undefined>;

/** Each feature adds the previews of its own pages here, from a provider's constructor. */
@Injectable()
export class LinkPreviews {
  private readonly previewers = new Map<string, Previewer>();

  /** For the pages at `/section/ID`, and those below them. */
  add(section: string, previewer: Previewer): void {
    this.previewers.set(section, previewer);
  }

  async of(path: string, query: URLSearchParams, address: string): Promise<LinkPreview | undefined> {
    const [section = '', id] = path.split('/').filter(Boolean);
    return id ? this.previewers.get(section)?.({ id, query, stranger: { address } }) : undefined;
  }
}
