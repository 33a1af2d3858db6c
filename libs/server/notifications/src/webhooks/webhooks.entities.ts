import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Facts } from './facts';
import type {
  DeliveryAttempt,
  DeliveryStatus,
  PauseCause,
  WebhookEvent,
  WebhookFormat,
} from './webhooks.shapes';

@Entity('webhook')
export class WebhookRow {
  @PrimaryColumn('uuid') id!: string;
  /** It has this owner or a club, never both. */
  @Column('uuid', { name: 'guest_id', nullable: true }) guestId!: string | null;
  @Column('uuid', { name: 'club_id', nullable: true }) clubId!: string | null;
  /** Of a club's: the person who chose its address or last resumed it. It may lead nowhere. */
  @Column('uuid', { name: 'sponsor_id', nullable: true }) sponsorId!: string | null;
  /** The API tokens that made it, resumed it, or chose its address or secret. It stops when any of them ends. */
  @Column('uuid', { name: 'token_ids', array: true }) tokenIds!: string[];
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('text') name!: string;
  @Column('text') url!: string;
  @Column('text') format!: WebhookFormat;
  @Column('text', { array: true }) events!: WebhookEvent[];
  @Column('integer', { name: 'turn_delay_seconds' }) turnDelaySeconds!: number;
  /** Keys the signatures, so it cannot be stored as a hash. */
  @Column('text') secret!: string;
  @Column('text', { name: 'old_secret', nullable: true }) oldSecret!: string | null;
  @Column('timestamptz', { name: 'old_secret_until', nullable: true }) oldSecretUntil!: Date | null;
  @Column('text', { name: 'pause_cause', nullable: true }) pauseCause!: PauseCause | null;
  @Column('timestamptz', { name: 'delivered_at', nullable: true }) deliveredAt!: Date | null;
  /** Set while a process is sending to it. */
  @Column('uuid', { nullable: true }) lease!: string | null;
  /** The end of the lease, or of the wait that its receiver asked for. */
  @Column('timestamptz', { name: 'busy_until', nullable: true }) busyUntil!: Date | null;
}

/** The outbox while it is pending, and the delivery log afterwards. */
@Entity('webhook_delivery')
export class DeliveryRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'webhook_id' }) webhookId!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  /** Ids and numbers only. Names are looked up for each attempt, so that erasing one reaches every log. */
  @Column('jsonb') facts!: Facts;
  @Column('text') status!: DeliveryStatus;
  /** Null unless it is pending. */
  @Column('timestamptz', { name: 'due_at', nullable: true }) dueAt!: Date | null;
  /** Since it was queued, or last queued again. */
  @Column('integer') failures!: number;
  @Column('json') attempts!: DeliveryAttempt[];
}
