import { button, openAsFile } from './annex-steps';
import { anyBattle, DEPLOY, expect, graphql, order, PHONE, test, type Page } from './testing';

const WHEREABOUTS = '51.5007N 0.1246W';
const photos = (page: Page) => page.getByRole('region', { name: 'Photos of the table' });

/** A JPEG as a phone held upright saves it: on its side, with Exif data that says so and where it was taken. */
async function cameraPhoto(page: Page, width: number): Promise<Buffer> {
  const plain = await page.evaluate((across) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: across, height: across * 0.75 });
    const context = canvas.getContext('2d')!;
    context.fillStyle = 'darkolivegreen';
    context.fillRect(0, 0, across, across);
    context.fillStyle = 'skyblue';
    context.fillRect(0, 0, across / 4, across);
    return canvas.toDataURL('image/jpeg').split(',')[1]!;
  }, width);
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0II*\0', 'latin1'),
    Buffer.of(8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0),
    Buffer.from(WHEREABOUTS),
  ]);
  return Buffer.concat([
    Buffer.of(0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2),
    exif,
    Buffer.from(plain, 'base64').subarray(2),
  ]);
}

function sizeOf(page: Page, caption: string): Promise<number[]> {
  return photos(page)
    .getByRole('img', { name: caption })
    .evaluate((image: HTMLImageElement) =>
      image.decode().then(() => [image.naturalWidth, image.naturalHeight]),
    );
}

test('photos from a phone over plain HTTP are scaled, upright, and follow the replay', async ({
  visitor,
  clubURL,
}) => {
  const page = await visitor({ ...PHONE, baseURL: clubURL });
  const red = await visitor({ baseURL: clubURL });
  const battle = await anyBattle({ blue: page, red, table: 'real' });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const camera = page.getByLabel('Take a photo');
  await expect(camera).toHaveAttribute('capture', 'environment');
  await expect(photos(page).getByText('Take a photo')).toBeVisible();
  const choose = (buffer: Buffer) =>
    camera.setInputFiles({ name: 'table.jpg', mimeType: 'image/jpeg', buffer });

  await choose(Buffer.from('not a photo'));
  await expect(page.getByText('cannot read table.jpg as a photo')).toBeVisible();
  await choose(await cameraPhoto(page, 4000));
  await page.getByLabel('Caption').fill('Deployment');
  const sent = page.waitForRequest((request) => !!request.postData()?.includes('AddPhoto'));
  await button(page, 'Add the photo').tap();
  expect(Buffer.from((await sent).postDataJSON().variables.input.data, 'base64').includes(WHEREABOUTS)).toBe(
    false,
  );
  expect(await sizeOf(page, 'Deployment')).toEqual([1200, 1600]);

  // A program sends the camera's own file, and the server's stripped copy still shows upright.
  await order(page, battle, DEPLOY);
  const input = { seq: 4, caption: 'Deployed', data: (await cameraPhoto(page, 400)).toString('base64') };
  await graphql(
    red,
    'mutation ($battle: ID!, $input: NewPhotoInput!) { addPhoto(battle: $battle, input: $input) { __typename } }',
    { battle, input },
  );
  await order(page, battle, { concede: {} });
  await red.reload();
  expect(await sizeOf(red, 'Deployed')).toEqual([300, 400]);
  await button(red, 'Previous photo').click();
  await expect(photos(red)).toContainText('Deployment 1 of 2');
  await button(red, 'Delete the photo').click();
  await button(red, 'Delete it').click();
  await expect(photos(red)).toContainText('The first photo comes later');

  await openAsFile(red, battle);
  await expect(photos(red)).toBeVisible();
  await red.keyboard.press('End');
  expect(await sizeOf(red, 'Deployed')).toEqual([300, 400]);
  await expect(red.getByLabel('Add a photo')).toHaveCount(0);
});
