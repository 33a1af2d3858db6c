import { Injectable } from '@nestjs/common';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Settings } from '../settings';
import type { Link, ServerInfo } from './server.shapes';

function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

function isLoopback(host: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host);
}

/** Home and hall routers give out 192.168 and 10; container bridges take 172, and 169.254 leads nowhere. */
export function likeliestAddress(addresses: string[]): string | undefined {
  const usable = addresses.filter((address) => !address.startsWith('169.254.'));
  return (
    usable.find((each) => each.startsWith('192.168.')) ??
    usable.find((each) => each.startsWith('10.')) ??
    usable[0]
  );
}

function networkAddress(): string | undefined {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return likeliestAddress(
    all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  );
}

/** Addresses of this server. They never come from a request's headers. */
@Injectable()
export class Links {
  /** Known once the server is listening. */
  port = 0;

  constructor(private readonly settings: Settings) {}

  /** For a browser on this computer. */
  get localUrl(): string {
    return this.urlOf(isWildcard(this.settings.host) ? 'localhost' : this.settings.host);
  }

  /** Looked up each time, since a laptop changes networks. */
  server(): ServerInfo {
    const { publicUrl, host, guestPlay, openSignUp } = this.settings;
    const reached = publicUrl?.hostname ?? (isWildcard(host) ? (networkAddress() ?? 'localhost') : host);
    return {
      url: publicUrl?.origin ?? this.urlOf(reached),
      loopbackOnly: isLoopback(reached),
      now: Date.now(),
      guestPlay,
      openSignUp,
    };
  }

  to(path: string): Link {
    const { url, loopbackOnly } = this.server();
    return { url: url + path, path, loopbackOnly };
  }

  private urlOf(host: string): string {
    return `http://${isIPv6(host) ? `[${host}]` : host}:${this.port}`;
  }
}
