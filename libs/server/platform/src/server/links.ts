import { Injectable } from '@nestjs/common';
import { isIPv6 } from 'node:net';
import { Settings } from '../settings/settings';
import { NetworkAddresses } from './network-addresses';
import type { Link, ServerInfo } from './server.shapes';

function isLoopback(host: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host);
}

/** Addresses of this server. They never come from a request's headers. */
@Injectable()
export class Links {
  /** Known once the server is listening. */
  port = 0;

  constructor(
    private readonly settings: Settings,
    private readonly network: NetworkAddresses,
  ) {}

  /** For a browser on this computer. */
  get localUrl(): string {
    return this.urlOf(this.settings.listensEverywhere ? 'localhost' : this.settings.host);
  }

  server(): ServerInfo {
    const { publicUrl, host, listensEverywhere, guestPlay, openSignUp, sendsEmail } = this.settings;
    const reached = publicUrl?.hostname ?? (listensEverywhere ? (this.network.all[0] ?? 'localhost') : host);
    return {
      url: publicUrl?.origin ?? this.urlOf(reached),
      loopbackOnly: isLoopback(reached),
      now: Date.now(),
      guestPlay,
      openSignUp,
      sendsEmail,
    };
  }

  /** This computer's addresses on its other networks, in case links name the wrong one. */
  get otherUrls(): string[] {
    return this.network.all.slice(1).map((address) => this.urlOf(address));
  }

  to(path: string): Link {
    const { url, loopbackOnly } = this.server();
    return { url: url + path, path, loopbackOnly };
  }

  private urlOf(host: string): string {
    return `http://${isIPv6(host) ? `[${host}]` : host}:${this.port}`;
  }
}
