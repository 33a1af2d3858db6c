import { getSystemErrorMap } from 'node:util';
import { BackupFailure } from './format';

/** For `catch`: words an error of the file system for a user, and lets any other pass. */
export function cannot(verb: string, file: string): (error: unknown) => never {
  return (error) => {
    const { code, errno, syscall } = error as NodeJS.ErrnoException;
    const isFile = syscall === 'mkdir' && code === 'EEXIST';
    const cause = isFile ? 'a file is in the way' : errno && syscall && getSystemErrorMap().get(errno)?.[1];
    throw cause ? new BackupFailure(`Cannot ${verb} ${file}: ${cause}.`) : error;
  };
}
