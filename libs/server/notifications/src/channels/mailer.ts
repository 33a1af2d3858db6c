import { Injectable } from '@nestjs/common';
import type { Letter } from '@sandtable/server-identity';
import { createTransport } from 'nodemailer';
import type { AttemptOutcome } from '../sending/attempts';
import { ChannelSettings } from './channel-settings';

export interface Mail extends Letter {
  unsubscribeUrl?: string;
}

export const unsubscribePath = (token: string): string => `/unsubscribe/${token}`;

interface SmtpError {
  message: string;
  responseCode?: number;
  response?: string;
}

/** Most refusals may be the host's own mistake, such as a wrong password. Only an unknown mailbox (5.1.1) is final. */
function outcomeOf({ message, responseCode, response = '' }: SmtpError): AttemptOutcome {
  const problem = message.replace(/\S+@\S+/g, '[address]');
  return {
    status: responseCode ?? null,
    problem,
    answer: null,
    isGone: /^5\d\d[ -]5\.1\.1\b/.test(response),
  };
}

/** Hands plain text to the host's mail server. With no HTML part, nothing that a user wrote can be markup. */
@Injectable()
export class Mailer {
  constructor(private readonly settings: ChannelSettings) {}

  send({ to, subject, text, unsubscribeUrl }: Mail, signal: AbortSignal): Promise<AttemptOutcome> {
    const { smtpUrl: url = '', mailFrom } = this.settings;
    const { password, hostname } = new URL(url);
    // A password must not cross a network in the clear.
    const requireTLS = password !== '' && !['localhost', '127.0.0.1', '[::1]'].includes(hostname);
    const oneClick = unsubscribeUrl && {
      'List-Unsubscribe': `<${unsubscribeUrl}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    };
    return createTransport({ url, ...(requireTLS && { requireTLS }) })
      .sendMail({
        from: { name: 'Sandtable', address: mailFrom },
        to: { name: '', address: to },
        subject,
        text,
        headers: { 'Auto-Submitted': 'auto-generated', ...oneClick },
        signal,
      })
      .then(() => ({ status: 250, problem: null, answer: null }), outcomeOf);
  }
}
