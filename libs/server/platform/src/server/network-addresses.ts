import { Injectable } from '@nestjs/common';
import { networkInterfaces } from 'node:os';
import { networkInterfaceDefault } from 'systeminformation/network-interface-default';
import type { Background } from '../concurrency/background';
import { Repeater } from '../concurrency/repeater';
import { Settings } from '../settings/settings';

const CHECK_MS = 2000;
/** A route can come a little after its address. */
const LOOKS_AFTER_CHANGE = 3;

type Interfaces = ReturnType<typeof networkInterfaces>;

/** The default route's addresses come first: the rest may be a VPN's or a virtual machine's. 169.254 leads nowhere. */
export function addressesOf(interfaces: Interfaces, defaultInterface: string): string[] {
  const { [defaultInterface]: first = [], ...others } = interfaces;
  return [first, ...Object.values(others)]
    .flatMap((each) => each ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !/^169\.254\./.test(address))
    .map(({ address }) => address);
}

/** This computer's addresses, kept up to date as a laptop changes networks. */
@Injectable()
export class NetworkAddresses implements Background {
  private addresses: string[] = [];
  private lastSeen = '';
  private looksLeft = 0;
  private checker: Repeater | undefined;

  constructor(private readonly settings: Settings) {}

  async start(): Promise<void> {
    if (!this.settings.listensEverywhere || this.settings.publicUrl) return;
    await this.check();
    this.checker = new Repeater(() => this.check(), CHECK_MS);
  }

  async stop(): Promise<void> {
    await this.checker?.stop();
  }

  /** The likeliest is first. There are none when the settings name the address. */
  get all(): readonly string[] {
    return this.addresses;
  }

  /** Reading the routes starts a program, so it is done only until they have settled after a change. */
  private async check(): Promise<void> {
    const interfaces = networkInterfaces();
    const seen = JSON.stringify(interfaces);
    if (seen !== this.lastSeen) this.looksLeft = LOOKS_AFTER_CHANGE;
    this.lastSeen = seen;
    if (this.looksLeft === 0) return;
    this.looksLeft -= 1;
    this.addresses = addressesOf(interfaces, await networkInterfaceDefault());
  }
}
